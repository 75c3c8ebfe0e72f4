id: AVS-DC-IALL-HIDDEN-STATE-001
summary: DC.IALL among system registers and a reservation
instruction: DC.IALL
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {a0: 0x400, flags: underflow inexact, memory: {0x400: a7074098f3d0a01b}}
run: BSTART.SYS FALL; dc.iall; lsrget 0, ->a1; BSTOP
expect: {a1: 0x100}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x902f93354ad7d34e, GLOBAL_PTR: 0x61f6f21f48a38e31}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xc2ab7e4be52a0dc4, ETEMP_ACR0: 0xd11e361211b92ed6, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
