id: AVS-HL-SDI-PR-HIDDEN-STATE-001
summary: HL.SDI.PR among system registers and a reservation
instruction: HL.SDI.PR
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0x632b209289cf7055], u: [28, 29, 30, 0x688], memory: {0x640: 5f53b2b59695a8a1}}
run: hl.sdi.pr t#4, [u#4, -9], ->u
expect: {u: [0x640, 28, 29, 30], memory: {0x640: 5570cf8992202b63}}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x93fae9bc59fd9225, GLOBAL_PTR: 0x4864333b494aaa33}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x42f899b85f81b7bc, ETEMP_ACR0: 0x20dfb483355b0c29, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
