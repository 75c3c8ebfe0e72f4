id: AVS-FMIN-HIDDEN-STATE-001
summary: FMIN among system registers and a reservation
instruction: FMIN
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {a0: 0x7ff0000000000001, a1: 0x3ff0000000000000}
run: fmin.fd a0, a1, ->t
expect: {t: [0x3ff0000000000000], flags: invalid}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x244b7f3803a1859f, GLOBAL_PTR: 0x81e5e901b709ba6}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xd57a433b6348d649, ETEMP_ACR0: 0x53f8134c6115eda, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
