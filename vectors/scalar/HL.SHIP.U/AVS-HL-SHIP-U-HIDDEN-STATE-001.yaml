id: AVS-HL-SHIP-U-HIDDEN-STATE-001
summary: HL.SHIP.U among system registers and a reservation
instruction: HL.SHIP.U
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 0x752, 0xf87e4dd11cfda662], u: [28, 29, 30, 0x6de46b96a71c7b0d], memory: {0x75c: 693955a4}}
run: hl.ship.u t#4, u#4, [t#3, 10]
expect: {memory: {0x75c: 62a60d7b}}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xc8758258b1141fba, GLOBAL_PTR: 0x8eb672425dad17fb}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x83dd6542b6e94001, ETEMP_ACR0: 0x97ddfd7df8e342c5, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
