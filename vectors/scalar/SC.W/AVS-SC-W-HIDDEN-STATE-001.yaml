id: AVS-SC-W-HIDDEN-STATE-001
summary: SC.W among system registers and a reservation
instruction: SC.W
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {a4: -91, s6: 0x5d8, x3: 0x5c0, u: [28, 0xd147e77907fb7c14], memory: {0x5d8: 2f3bda27}}
run: lr.w [x3], ->zero; sc.w.aq u#2, [s6], ->a4
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x4bb94df6a411aa19, GLOBAL_PTR: 0x322fc7ad2aae89d3}}
  expect: {a4: 0, reservation: none, memory: {0x5d8: 147cfb07}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x8c12a78637b434e, ETEMP_ACR0: 0xc629b16719fe4213, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
  expect: {a4: 0, memory: {0x5d8: 147cfb07}}
