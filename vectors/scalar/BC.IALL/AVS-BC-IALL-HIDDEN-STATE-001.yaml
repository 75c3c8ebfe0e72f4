id: AVS-BC-IALL-HIDDEN-STATE-001
summary: BC.IALL among system registers and a reservation
instruction: BC.IALL
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {a0: 0x400, flags: invalid divide-by-zero underflow, memory: {0x400: 708503adac28e1a9}}
run: BSTART.SYS FALL; bc.iall; lsrget 0, ->a1; BSTOP
expect: {a1: 0x100}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x5b0ed5f21fe2489f, GLOBAL_PTR: 0x66ef92c58ef91acd}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x7c1f11c338acb7fe, ETEMP_ACR0: 0xf5f38d72f467aee1, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
