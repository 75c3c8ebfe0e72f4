id: AVS-FGE-HIDDEN-STATE-001
summary: FGE among system registers and a reservation
instruction: FGE
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {a0: 0x7ff0000000000001, a1: 0x3ff0000000000000}
run: fge.fd a0, a1, ->t
expect: {t: [0], flags: invalid}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x208df568b4fc35f2, GLOBAL_PTR: 0x3513ed9c33631528}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x5409f9b64c204456, ETEMP_ACR0: 0xa32ab32bea36c446, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
