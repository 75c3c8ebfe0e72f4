id: AVS-IC-IALL-HIDDEN-STATE-001
summary: IC.IALL among system registers and a reservation
instruction: IC.IALL
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {a0: 0x400, flags: overflow inexact, memory: {0x400: fc038b92a27510e1}}
run: BSTART.SYS FALL; ic.iall; lsrget 0, ->a1; BSTOP
expect: {a1: 0x100}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xe7731b9f3b266e6, GLOBAL_PTR: 0x2ee02df7394e6ac9}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xbc41eadf18febfbb, ETEMP_ACR0: 0xaf2893bac2da562c, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
