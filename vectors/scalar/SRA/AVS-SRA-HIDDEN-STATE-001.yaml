id: AVS-SRA-HIDDEN-STATE-001
summary: SRA among system registers and a reservation
instruction: SRA
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {a5: 0x23985c884478f118, s6: 0xd3611d727b241fdd, x2: -91}
run: sra s6, a5, ->x2
expect: {x2: 0xffffffd3611d727b}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x6fc0ccb10e8b45cd, GLOBAL_PTR: 0xe988ac1b8b433a66}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x1539aac0339e364b, ETEMP_ACR0: 0x493e1b360504c67d, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
