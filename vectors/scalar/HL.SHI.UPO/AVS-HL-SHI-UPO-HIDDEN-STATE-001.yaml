id: AVS-HL-SHI-UPO-HIDDEN-STATE-001
summary: HL.SHI.UPO among system registers and a reservation
instruction: HL.SHI.UPO
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0x4dd1ef2b916454bb], u: [28, 29, 30, 0x80c], memory: {0x80c: 3dec}}
run: hl.shi.upo t#4, [u#4, -4], ->u
expect: {u: [0x808, 28, 29, 30], memory: {0x80c: bb54}}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x895f50992cb825c, GLOBAL_PTR: 0xe485b9edcfdeaa76}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xb4c3aa03f1f056b6, ETEMP_ACR0: 0x9e1c112b5a8f3c0b, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
