id: AVS-DIVU-HIDDEN-STATE-001
summary: DIVU among system registers and a reservation
instruction: DIVU
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {s2: -91, t: [0x49aa, 0x11c09cbc60684dfe]}
run: divu t#2, t#1, ->s2
expect: {s2: 0x3db1999820e9}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x71e3818abfc165cc, GLOBAL_PTR: 0x5ea484ade61c0874}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x52cab68715a15269, ETEMP_ACR0: 0x4f59f7bf94d432e1, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
