id: AVS-HL-LHI-UPO-HIDDEN-STATE-001
summary: HL.LHI.UPO among system registers and a reservation
instruction: HL.LHI.UPO
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0x636], u: [28, 29, 30, 31], memory: {0x636: 1376}}
run: hl.lhi.upo [t#4, 15], ->u, t
expect: {t: [0x645, 24, 25, 26], u: [0x7613, 28, 29, 30]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x16037a5bb176ecae, GLOBAL_PTR: 0xbc670da10320f22}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x52c46cf6c0216570, ETEMP_ACR0: 0x8c650464cee3165b, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
