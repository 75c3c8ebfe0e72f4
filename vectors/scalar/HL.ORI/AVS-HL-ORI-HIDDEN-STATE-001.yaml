id: AVS-HL-ORI-HIDDEN-STATE-001
summary: HL.ORI among system registers and a reservation
instruction: HL.ORI
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {s0: 0x466c1a595c173993, s1: -91}
run: hl.ori s0, -0x1f2f79, ->s1
expect: {s1: 0xfffffffffff7f997}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x68184a8f816c8199, GLOBAL_PTR: 0x2762745216dcd3df}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xa7bb745851f75c77, ETEMP_ACR0: 0x92bac72abbb8ffdc, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
