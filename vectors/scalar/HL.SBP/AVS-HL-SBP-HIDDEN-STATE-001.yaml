id: AVS-HL-SBP-HIDDEN-STATE-001
summary: HL.SBP among system registers and a reservation
instruction: HL.SBP
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 0x8ae, 0xd81afd6b903b5767], u: [13, 29, 30, 0x5600b69709ab05ef], memory: {0x8bb: 7fa5}}
run: hl.sbp t#4, u#4, [t#3, u#1]
expect: {memory: {0x8bb: 67ef}}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x4a9967dfb45cb68e, GLOBAL_PTR: 0x93d3180ce6dbb5a1}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xf4227ed054b4d819, ETEMP_ACR0: 0x322af98c29d24d08, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
