id: AVS-HL-SDIP-HIDDEN-STATE-001
summary: HL.SDIP among system registers and a reservation
instruction: HL.SDIP
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 0x598, 26, 0x400ee2cf620862ab], u: [28, 29, 30, 0xfd51cc2d48bcd60b], memory: {0x5d0: fd32be12700d2c10 1dbdc067b750d648}}
run: hl.sdip t#4, u#4, [t#2, 7]
expect: {memory: {0x5d0: ab620862cfe20e40 0bd6bc482dcc51fd}}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x25045ad54fde1c5a, GLOBAL_PTR: 0xbc20a0965024cb82}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xb05e3756a7c2f620, ETEMP_ACR0: 0xc578aecacf9e9eb5, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
