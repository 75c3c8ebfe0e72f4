id: AVS-HL-LBIP-HIDDEN-STATE-001
summary: HL.LBIP among system registers and a reservation
instruction: HL.LBIP
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0x87b], u: [28, 29, 30, 31], memory: {0x877: 09f5}}
run: hl.lbip [t#4, -4], ->u, t
expect: {t: [-11, 24, 25, 26], u: [9, 28, 29, 30]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x33d4ffeb03e3058b, GLOBAL_PTR: 0xbe75cdfd951841e7}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x9f808ddede207988, ETEMP_ACR0: 0xebaa900dc059a62c, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
