# DDP on two CPU ranks. MULTI_GPU is what makes accelerate start the ranks itself (MULTI_CPU wants mpirun);
# with model.device=cpu, they run on the CPU and talk through gloo.
compute_environment: LOCAL_MACHINE
distributed_type: MULTI_GPU
num_processes: 2
