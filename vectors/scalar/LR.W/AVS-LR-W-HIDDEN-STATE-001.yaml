id: AVS-LR-W-HIDDEN-STATE-001
summary: LR.W among system registers and a reservation
instruction: LR.W
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0x474], u: [28, 29, 30, 31], memory: {0x474: 4ada689a}}
run: lr.w.aqrlf [t#4], ->u, unused=21
expect: {u: [0xffffffff9a68da4a, 28, 29, 30]}
cases:
- name: the pointers
  given: {system_registers: {THREAD_PTR: 0x74de55992280eb48, GLOBAL_PTR: 0x57d5beaeeeef3ea7}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xb37c7e156367ce5, ETEMP_ACR0: 0x20c34100fc9b2e54, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
