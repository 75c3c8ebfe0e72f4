id: AVS-HL-LHU-PO-HIDDEN-STATE-001
summary: HL.LHU.PO among system registers and a reservation
instruction: HL.LHU.PO
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0x638], u: [28, 29, 30, 4], memory: {0x638: d138}}
run: hl.lhu.po [t#4, u#4], ->u, t
expect: {t: [0x63c, 24, 25, 26], u: [0x38d1, 28, 29, 30]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x4f3069375702ef0b, GLOBAL_PTR: 0xb5f46cfb12d2c117}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x5db8bdce5fd2027a, ETEMP_ACR0: 0xa4dd9e0a479230cc, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
