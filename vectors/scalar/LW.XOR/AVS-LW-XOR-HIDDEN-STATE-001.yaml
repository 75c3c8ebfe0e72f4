id: AVS-LW-XOR-HIDDEN-STATE-001
summary: LW.XOR among system registers and a reservation
instruction: LW.XOR
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {s6: -91, x1: 0x5ac, t: [0xee79a4e5d0237a23], memory: {0x5ac: 165bfa17}}
run: lw.xor.aqf [x1], t#1, ->s6
expect: {s6: 0x17fa5b16, memory: {0x5ac: 3521d9c7}}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xeb0a52cacfe84092, GLOBAL_PTR: 0x7eeb2ac421c4e839}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x3508867012fb0e23, ETEMP_ACR0: 0x6754434d67c56587, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
