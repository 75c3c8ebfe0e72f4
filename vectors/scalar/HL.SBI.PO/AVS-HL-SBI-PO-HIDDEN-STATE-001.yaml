id: AVS-HL-SBI-PO-HIDDEN-STATE-001
summary: HL.SBI.PO among system registers and a reservation
instruction: HL.SBI.PO
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0x2890b2f79299a139], u: [28, 29, 30, 0x942], memory: {0x942: 6d}}
run: hl.sbi.po t#4, [u#4, -2], ->u
expect: {u: [0x940, 28, 29, 30], memory: {0x942: 39}}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x3c197286b12cc586, GLOBAL_PTR: 0x59d98e8a1e975d40}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x78d8985c0df8dcc3, ETEMP_ACR0: 0xf4706499abcaf643, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
