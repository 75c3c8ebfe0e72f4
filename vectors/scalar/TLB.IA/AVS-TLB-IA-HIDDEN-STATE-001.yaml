id: AVS-TLB-IA-HIDDEN-STATE-001
summary: TLB.IA among system registers and a reservation
instruction: TLB.IA
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
run: BSTART.SYS FALL; tlb.ia a0; lsrget 0, ->a1
expect: {a1: 0x100}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x7c9767d0c3f2aa83, GLOBAL_PTR: 0x3d95806d60c1da39}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xc36813cc6fb6d23b, ETEMP_ACR0: 0xac27abfb7212f5a0, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
