id: AVS-HL-SB-PO-HIDDEN-STATE-001
summary: HL.SB.PO among system registers and a reservation
instruction: HL.SB.PO
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, -9, 0xb075fea900a58860], u: [28, 29, 30, 0x69b], memory: {0x69b: b9}}
run: hl.sb.po t#4, [u#4, t#3], ->u
expect: {u: [0x692, 28, 29, 30], memory: {0x69b: 60}}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x1020d812a3c26095, GLOBAL_PTR: 0x15729bc5b230f28b}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x9086e851bd424c26, ETEMP_ACR0: 0x92005ea4680236cd, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
