id: AVS-HL-SD-UPR-HIDDEN-STATE-001
summary: HL.SD.UPR among system registers and a reservation
instruction: HL.SD.UPR
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 2, 26, 0xd0fcf6b46939ea10], u: [28, 29, 30, 0x696], memory: {0x698: f5ea4a7c7d32c59e}}
run: hl.sd.upr t#4, [u#4, t#2], ->u
expect: {u: [0x698, 28, 29, 30], memory: {0x698: 10ea3969b4f6fcd0}}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x2146da75d19c21fa, GLOBAL_PTR: 0x8d180963f392dbfa}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xde5198288dbbbd91, ETEMP_ACR0: 0x8b87cadd477e2e9b, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
