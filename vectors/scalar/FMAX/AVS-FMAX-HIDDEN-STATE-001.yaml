id: AVS-FMAX-HIDDEN-STATE-001
summary: FMAX among system registers and a reservation
instruction: FMAX
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {a0: 0x7ff0000000000001, a1: 0x3ff0000000000000}
run: fmax.fd a0, a1, ->t
expect: {t: [0x3ff0000000000000], flags: invalid}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x3d816a9518e47ecb, GLOBAL_PTR: 0x94eb3433dbf78f44}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xa7e1670642cab78, ETEMP_ACR0: 0x4bb830121fc34e33, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
