id: AVS-FEQS-HIDDEN-STATE-001
summary: FEQS among system registers and a reservation
instruction: FEQS
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {a0: 0x7ff8000000000001}
run: feqs.fd a0, a0, ->t
expect: {t: [0], flags: invalid}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x5414079764fe1a39, GLOBAL_PTR: 0x70f2ece6356b4625}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xf6d6ea9c086a2b76, ETEMP_ACR0: 0x6c9154eb004012be, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
