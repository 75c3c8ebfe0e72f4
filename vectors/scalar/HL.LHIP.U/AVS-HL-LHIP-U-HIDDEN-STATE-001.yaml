id: AVS-HL-LHIP-U-HIDDEN-STATE-001
summary: HL.LHIP.U among system registers and a reservation
instruction: HL.LHIP.U
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0x649], u: [28, 29, 30, 31], memory: {0x644: ff209193}}
run: hl.lhip.u [t#4, -5], ->u, t
expect: {t: [0xffffffffffff9391, 24, 25, 26], u: [0x20ff, 28, 29, 30]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x898f0e9c87a18a12, GLOBAL_PTR: 0x612bc9cf01fe8350}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x205a0b2b61051b83, ETEMP_ACR0: 0xe1ed2bf0840cc895, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
