id: AVS-HL-SH-PR-HIDDEN-STATE-001
summary: HL.SH.PR among system registers and a reservation
instruction: HL.SH.PR
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 11, 26, 0x63f68a56ec3bec62], u: [28, 29, 30, 0x810], memory: {0x826: a5ff}}
run: hl.sh.pr t#4, [u#4, t#2<<1], ->u
expect: {u: [0x826, 28, 29, 30], memory: {0x826: 62ec}}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x494ef6bbdf46b7c9, GLOBAL_PTR: 0x493664669d124fec}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xbb40b50de7d5af56, ETEMP_ACR0: 0x1b856ea2df22fd7b, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
