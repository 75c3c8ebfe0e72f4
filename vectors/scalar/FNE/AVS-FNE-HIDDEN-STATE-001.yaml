id: AVS-FNE-HIDDEN-STATE-001
summary: FNE among system registers and a reservation
instruction: FNE
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {a0: 0x7ff0000000000001, a1: 0x3ff0000000000000}
run: fne.fd a0, a1, ->t
expect: {t: [0], flags: invalid}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xa5ebd56cd68fae95, GLOBAL_PTR: 0xf228dc5c7f8469ca}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x70be466b35d5bed7, ETEMP_ACR0: 0xaac5474fa412b9e7, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
