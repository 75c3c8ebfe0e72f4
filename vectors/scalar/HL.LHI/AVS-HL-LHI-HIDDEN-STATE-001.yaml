id: AVS-HL-LHI-HIDDEN-STATE-001
summary: HL.LHI among system registers and a reservation
instruction: HL.LHI
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0x8d8], u: [28, 29, 30, 31], memory: {0x8ea: b5c4}}
run: hl.lhi [t#4, 9], ->u
expect: {u: [0xffffffffffffc4b5, 28, 29, 30]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x208d85c4bd06e963, GLOBAL_PTR: 0xb7eb8eadadceba35}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x577af7c289bc2557, ETEMP_ACR0: 0x6d80eca9071387fe, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
