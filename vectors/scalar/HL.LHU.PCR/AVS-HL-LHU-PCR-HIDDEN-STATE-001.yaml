id: AVS-HL-LHU-PCR-HIDDEN-STATE-001
summary: HL.LHU.PCR among system registers and a reservation
instruction: HL.LHU.PCR
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0xad0: 170c}}
run: hl.lhu.pcr [0x274], ->u
expect: {u: [0xc17, 28, 29, 30]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x46ef24b4255d9927, GLOBAL_PTR: 0x1e37ac259b0d7f00}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x94942e12b5199591, ETEMP_ACR0: 0x675dbe888273750f, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
