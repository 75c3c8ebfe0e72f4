id: AVS-SRLI-HIDDEN-STATE-001
summary: SRLI among system registers and a reservation
instruction: SRLI
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {s0: -91, s6: 0x3114548ba803c047}
run: srli s6, 15, ->s0
expect: {s0: 0x6228a9175007}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xa5dcba4ecf2c404, GLOBAL_PTR: 0x20031f7f57f4d018}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x70632a8d21b41621, ETEMP_ACR0: 0x2861653c227c1506, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
