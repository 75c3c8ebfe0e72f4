id: AVS-BWE-HIDDEN-STATE-001
summary: BWE among system registers and a reservation
instruction: BWE
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {a0: 0x400, flags: divide-by-zero inexact, memory: {0x400: bf16bd7f26be8bba}}
run: BSTART.SYS FALL; bwe a0; lsrget 0, ->a1; BSTOP
expect: {a1: 0x100}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x94903231abd3f53b, GLOBAL_PTR: 0xbb034e74a7c31c63}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xda05b8f505c5a3d4, ETEMP_ACR0: 0xa7b0efb54ed2cfc, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
