id: AVS-HL-REMUW-HIDDEN-STATE-001
summary: HL.REMUW among system registers and a reservation
instruction: HL.REMUW
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {a1: 0x576f0eaae19cc9c5, s6: -91, x1: 0x4387}
run: hl.remuw a1, x1, ->discard25, s6
expect: {s6: 0x3574f}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x6b412ffb16a28c8a, GLOBAL_PTR: 0x73843162b3a9da0}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xa8f70a9144134f6d, ETEMP_ACR0: 0x9810f4ce82bcef63, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
