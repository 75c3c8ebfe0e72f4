id: AVS-HL-SWIP-HIDDEN-STATE-001
summary: HL.SWIP among system registers and a reservation
instruction: HL.SWIP
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [0x698, 25, 26, 0x7ba3c2e16dea6a6e], u: [28, 29, 30, 0x824c5cda69d40572], memory: {0x688: 854941d615236588}}
run: hl.swip t#4, u#4, [t#1, -4]
expect: {memory: {0x688: 6e6aea6d7205d469}}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xb15cb5a286fad419, GLOBAL_PTR: 0x37f04b96337e38ad}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xf1b676bd8f902178, ETEMP_ACR0: 0xb696ad82a62f7632, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
