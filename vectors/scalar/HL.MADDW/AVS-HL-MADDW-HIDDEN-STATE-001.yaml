id: AVS-HL-MADDW-HIDDEN-STATE-001
summary: HL.MADDW among system registers and a reservation
instruction: HL.MADDW
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {a0: 0xdd693bb300000000, a1: 0x974cdc2900000000, a2: 0x9c2f157500000000, a3: -91, a4: -91}
run: hl.maddw a0, a1, a2, ->a3, a4
expect: {a3: 0, a4: 0}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x5edcb1a73a2d2fe, GLOBAL_PTR: 0x70366a3a382ceb84}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xffcf2135fb9a4d5, ETEMP_ACR0: 0x84e812a05b04e4ea, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
