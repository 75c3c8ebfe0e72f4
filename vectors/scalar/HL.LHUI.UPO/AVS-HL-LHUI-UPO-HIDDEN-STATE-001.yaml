id: AVS-HL-LHUI-UPO-HIDDEN-STATE-001
summary: HL.LHUI.UPO among system registers and a reservation
instruction: HL.LHUI.UPO
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0x7f4], u: [28, 29, 30, 31], memory: {0x7f4: 55a0}}
run: hl.lhui.upo [t#4, 3], ->u, t
expect: {t: [0x7f7, 24, 25, 26], u: [0xa055, 28, 29, 30]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xea189d14a1593744, GLOBAL_PTR: 0xf3eed61eba219e6d}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x8ed5d2c3fa28851f, ETEMP_ACR0: 0x1ed83d43c9586fd2, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
