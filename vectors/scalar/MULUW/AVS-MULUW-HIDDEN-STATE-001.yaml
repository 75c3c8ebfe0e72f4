id: AVS-MULUW-HIDDEN-STATE-001
summary: MULUW among system registers and a reservation
instruction: MULUW
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {a2: 0xac7c03fb458a1bc9, s0: -91, s2: 0xb3030467bf0496ab}
run: muluw a2, s2, ->s0
expect: {s0: 0xffffffffc5ac5543}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x21db9b57df2c4410, GLOBAL_PTR: 0x2190485b305ff6ca}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xac8012502bfeb737, ETEMP_ACR0: 0xd9db1003b16d1459, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
