id: AVS-SWI-HIDDEN-STATE-001
summary: SWI among system registers and a reservation
instruction: SWI
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0xba5cbbf166df714e], u: [28, 29, 30, 0x824], memory: {0x7fc: fd0af839}}
run: swi t#4, [u#4, -10]
expect: {memory: {0x7fc: 4e71df66}}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x1f422ba0291b282b, GLOBAL_PTR: 0xb5a44dc370fcd975}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xe0ef23f9fdff06b0, ETEMP_ACR0: 0x76bbfec338f62ef0, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
