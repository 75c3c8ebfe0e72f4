id: AVS-HL-SWIP-U-HIDDEN-STATE-001
summary: HL.SWIP.U among system registers and a reservation
instruction: HL.SWIP.U
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 0x9c9, 26, 0x9a8a965b83aa887c], u: [28, 29, 30, 0x3b7f246afb9fdabc], memory: {0x9d0: 5ba60ae207394bfe}}
run: hl.swip.u t#4, u#4, [t#2, 7]
expect: {memory: {0x9d0: 7c88aa83bcda9ffb}}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x7f45a51832acd125, GLOBAL_PTR: 0x76bb216429e19da}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xfa9092c4742c84d, ETEMP_ACR0: 0xbca77283cc0084e5, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
