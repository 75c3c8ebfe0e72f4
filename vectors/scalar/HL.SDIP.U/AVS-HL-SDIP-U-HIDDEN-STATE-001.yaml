id: AVS-HL-SDIP-U-HIDDEN-STATE-001
summary: HL.SDIP.U among system registers and a reservation
instruction: HL.SDIP.U
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 0x465, 26, 0xe0c2243fb08f83f9], u: [28, 29, 30, 0xa3db1e61d23603f0], memory: {0x460: e56f3d4a2db86bb1 1f85011f94ddfe75}}
run: hl.sdip.u t#4, u#4, [t#2, -5]
expect: {memory: {0x460: f9838fb03f24c2e0 f00336d2611edba3}}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xec09b28be0f2f5ac, GLOBAL_PTR: 0x7cc2751fae7aa3b4}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x3d8e24be5c9d4240, ETEMP_ACR0: 0xa1481d804bca6d5d, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
