id: AVS-SC-H-HIDDEN-STATE-001
summary: SC.H among system registers and a reservation
instruction: SC.H
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {a2: 0x4e36b1fea972e375, s6: -91, x3: 0xac0, u: [28, 0xade], memory: {0xade: 9a7f}}
run: lr.h [x3], ->zero; sc.h.f a2, [u#2], ->s6
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x7c773018fcbc3d53, GLOBAL_PTR: 0x92947c66e445ced3}}
  expect: {s6: 0, reservation: none, memory: {0xade: 75e3}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x3f822210365a3663, ETEMP_ACR0: 0xc915aadb65c9be96, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
  expect: {s6: 0, memory: {0xade: 75e3}}
