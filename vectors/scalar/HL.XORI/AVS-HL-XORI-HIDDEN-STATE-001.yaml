id: AVS-HL-XORI-HIDDEN-STATE-001
summary: HL.XORI among system registers and a reservation
instruction: HL.XORI
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {s5: -91, x2: 0xa08b9179ac695325}
run: hl.xori x2, -0x4693e0, ->s5
expect: {s5: 0x5f746e8653d03f05}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x5dbc3eace6bf43fb, GLOBAL_PTR: 0x744009880ba170fc}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xc9c0a3ecd4a25fde, ETEMP_ACR0: 0x2eed3557e285d06, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
