id: AVS-HL-SBI-PR-HIDDEN-STATE-001
summary: HL.SBI.PR among system registers and a reservation
instruction: HL.SBI.PR
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0x9efda989f4d5f04d], u: [28, 29, 30, 0xa2c], memory: {0xa31: 6d}}
run: hl.sbi.pr t#4, [u#4, 5], ->u
expect: {u: [0xa31, 28, 29, 30], memory: {0xa31: 4d}}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xd49754fda3dbe5f4, GLOBAL_PTR: 0x36299022ace2ecee}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x7b79c9d627020768, ETEMP_ACR0: 0xd22097e950283901, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
