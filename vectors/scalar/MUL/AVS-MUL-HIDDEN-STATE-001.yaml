id: AVS-MUL-HIDDEN-STATE-001
summary: MUL among system registers and a reservation
instruction: MUL
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {s1: -91, s6: 0xd0bf2db85cc076e1, t: [24, 25, 0xee3077e9b6fd8819]}
run: mul s6, t#3, ->s1
expect: {s1: 0x8eb8b0c9c05023f9}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x53c6117d5dda47e0, GLOBAL_PTR: 0x23862bc1b448d9e7}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xd76d23020c60acb6, ETEMP_ACR0: 0xe6b5a432d68a09da, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
