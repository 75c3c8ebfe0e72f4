id: AVS-FLTS-HIDDEN-STATE-001
summary: FLTS among system registers and a reservation
instruction: FLTS
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {a0: 0x7ff8000000000001}
run: flts.fd a0, a0, ->t
expect: {t: [0], flags: invalid}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xb255693e2bc23b15, GLOBAL_PTR: 0xeadc1ddba1dcb32c}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x31df7a4c06a9ae99, ETEMP_ACR0: 0xa7ca9d4fbf27f217, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
