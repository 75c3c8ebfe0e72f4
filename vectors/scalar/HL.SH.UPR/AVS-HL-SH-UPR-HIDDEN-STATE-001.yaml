id: AVS-HL-SH-UPR-HIDDEN-STATE-001
summary: HL.SH.UPR among system registers and a reservation
instruction: HL.SH.UPR
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 15, 0x15dcdcfa3b1fe7f6], u: [28, 29, 30, 0x7e3], memory: {0x7f2: 8b30}}
run: hl.sh.upr t#4, [u#4, t#3], ->u
expect: {u: [0x7f2, 28, 29, 30], memory: {0x7f2: f6e7}}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x51c44975f0225e0b, GLOBAL_PTR: 0x372e7c448cbd0a0f}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xe1cb4eb446ab1f50, ETEMP_ACR0: 0x8e3babe140ecd83a, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
