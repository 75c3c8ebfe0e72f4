id: AVS-SWAPH-HIDDEN-STATE-001
summary: SWAPH among system registers and a reservation
instruction: SWAPH
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0xaac], u: [28, 29, 30, 0x3f30574122f09aa6], memory: {0xaac: f19a}}
run: swaph.aqf [t#4], u#4, ->u
expect: {u: [0x9af1, 28, 29, 30], memory: {0xaac: a6}}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x908396ee12764677, GLOBAL_PTR: 0x3b0df80df33820e9}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xd3ea2df14d4a8123, ETEMP_ACR0: 0x4c7cc6586006925, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
