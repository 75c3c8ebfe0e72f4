id: AVS-SUBI-HIDDEN-STATE-001
summary: SUBI among system registers and a reservation
instruction: SUBI
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0x885c8fd279478a47], u: [28, 29, 30, 31]}
run: subi t#4, 0x32c, ->u
expect: {u: [0x885c8fd27947871b, 28, 29, 30]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xc24ac4b76452369f, GLOBAL_PTR: 0x631d225e04b7ab5b}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x700caa46ef11b045, ETEMP_ACR0: 0xaa3b8ade81c0c15c, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
