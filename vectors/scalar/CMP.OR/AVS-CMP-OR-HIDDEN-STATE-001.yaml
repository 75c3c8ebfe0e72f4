id: AVS-CMP-OR-HIDDEN-STATE-001
summary: CMP.OR among system registers and a reservation
instruction: CMP.OR
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {a2: -91}
run: cmp.or a0, a1, ->a2
expect: {a2: 0}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x937a9d0e97cb75bd, GLOBAL_PTR: 0xd062980aaadd6323}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xc332bf7541f4f3cc, ETEMP_ACR0: 0xc750d648fb7c2ce1, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
