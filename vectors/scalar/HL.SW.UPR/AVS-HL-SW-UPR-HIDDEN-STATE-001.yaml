id: AVS-HL-SW-UPR-HIDDEN-STATE-001
summary: HL.SW.UPR among system registers and a reservation
instruction: HL.SW.UPR
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [6, 25, 26, 0xc3c9f36d5c8beb61], u: [28, 29, 30, 0x4ee], memory: {0x4f4: 4962679f}}
run: hl.sw.upr t#4, [u#4, t#1], ->u
expect: {u: [0x4f4, 28, 29, 30], memory: {0x4f4: 61eb8b5c}}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xf8d4fec877648d0f, GLOBAL_PTR: 0xd41e37f09b452caa}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x81cf2637f2291ee7, ETEMP_ACR0: 0xfe45be8b20320e7c, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
