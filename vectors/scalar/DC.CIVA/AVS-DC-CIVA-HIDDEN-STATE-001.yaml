id: AVS-DC-CIVA-HIDDEN-STATE-001
summary: DC.CIVA among system registers and a reservation
instruction: DC.CIVA
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {a0: 0x400, flags: divide-by-zero overflow underflow, memory: {0x400: 4803738f6ea09404}}
run: BSTART.SYS FALL; dc.civa a0; lsrget 0, ->a1; BSTOP
expect: {a1: 0x100}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x76e71319dcc0bbdd, GLOBAL_PTR: 0x7decb88c643d6fcd}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xeafc90e98b26f549, ETEMP_ACR0: 0x30d46a21ae49a5bb, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
