id: AVS-HL-PRF-HIDDEN-STATE-001
summary: HL.PRF among system registers and a reservation
instruction: HL.PRF
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0x50798896559ed0d1], u: [28, 29, 30, 0xb167325db44fc768]}
run: hl.prf.l3 [t#4, u#4.neg<<15]
expect: {}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x9fb383cb3902d724, GLOBAL_PTR: 0x76a40a070e4b70cd}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xcfeaf24b53389acf, ETEMP_ACR0: 0x56169a3cceb17d54, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
